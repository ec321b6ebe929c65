# %% [markdown]
# # Matrix algebra, inverses and LU

# %%
print("Matrix algebra, inverses and LU")
